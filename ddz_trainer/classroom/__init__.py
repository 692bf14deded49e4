"""A class: who is in it, the work that is set, and how each pupil is getting on."""
