"""Training the policies that engine/mechanics/policy.py plays."""
