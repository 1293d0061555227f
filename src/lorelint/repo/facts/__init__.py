"""What manifests, lock files, version files and formatter configuration declare."""
