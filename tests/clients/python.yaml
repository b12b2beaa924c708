# openapi-python-client knows no images, so it is told how to read them.
content_type_overrides:
  image/svg+xml: text/plain
  image/png: application/octet-stream
post_hooks: []
