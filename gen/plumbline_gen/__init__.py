"""The generator of Plumbline cases."""
