-- Roles, tallies and feats are stored by key. Each key is what `engine.keys.as_key` makes of the
-- English name that was stored in its place.
UPDATE placings SET role = lower(replace(role, ' ', '-')) WHERE role != '';
UPDATE tallies SET name = lower(replace(name, ' ', '-'));
UPDATE results SET feat = lower(replace(feat, ' ', '-')) WHERE feat IS NOT NULL;
