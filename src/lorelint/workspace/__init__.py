"""The one way in: a folder, an environment, a date, a configuration and unsaved text give a report."""
