"""What runs the app, and supplies its stores."""
