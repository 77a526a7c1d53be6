"""A folder for each family of types, with its classes, file layouts, commands and drawing."""
