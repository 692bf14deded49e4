"""A screen for each link, each drawing a model from the layers below."""
