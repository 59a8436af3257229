"""The scenario and check schemas, their loaders, transcript readers, capture, and the bundled banks."""
