"""Files that keep a study: the project file, and the tables of stylo."""
