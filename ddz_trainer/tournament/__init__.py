"""A round robin among programs that may misbehave, each in processes of its own."""
