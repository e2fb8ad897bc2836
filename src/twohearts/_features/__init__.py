"""A folder for each feature, with its tables, queries, routes, chores, screens and styles."""
