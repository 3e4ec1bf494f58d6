"""Alembic runs this script, on the connection that `mwp.feedback.database` has already locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
