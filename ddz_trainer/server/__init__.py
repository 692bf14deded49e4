"""Starts Voilà and JupyterLab with the right settings."""
