"""How much may be planned, and when a planned night does what."""

from engine.clocks import DAY

MOST_PLANS_PER_SERVER = 10
MOST_PLANS_PER_PERSON = 3
"""In each server."""
MOST_DAYS_AHEAD = 180
LONGEST_TYPED_TIME = 48
"""It must fit in a control's id, which keeps it while the time zone is asked for."""
REMINDER_MINUTES = 30
TOO_LATE_TO_REMIND = 2 * 60
LATEST_START = 60 * 60
"""After an outage, a lobby still opens if it is no later than this."""
NEXT_WEEK_SHOWN_AFTER = DAY / 2
"""Any sooner, and next week's message would land among tonight's games."""
MOST_EMPTY_WEEKS = 4
KEPT_WHEN_OVER = DAY
"""At most: a plan goes as soon as Discord shows how it ended."""
