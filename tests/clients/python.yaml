# openapi-python-client knows no images, so it is told how to read them.
content_type_overrides:
  image/svg+xml: application/octet-stream
  image/png: application/octet-stream
post_hooks: []
