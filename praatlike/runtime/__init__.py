"""What running code needs: variables, objects, the selection, files and the registries."""
