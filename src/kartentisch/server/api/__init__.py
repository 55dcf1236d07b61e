"""The routes: one module for each resource, with its request and response models."""
