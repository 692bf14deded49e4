"""Everything drawn, in plain Python that any host can run."""
