"""The coach when the peasants' hands are hidden, and the landlord wants a sure win."""
