"""What operators see of a running site: metrics, warnings and the version."""
