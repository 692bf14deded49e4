"""Elements, gestures, timers and a screen's life."""
