"""The plots of a Matrix."""
