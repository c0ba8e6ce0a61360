"""All SQL: the connection, the migrations, and the queries, a file to a subject."""
