# openapi-python-client does not know these types, and would leave such answers unparsed.
content_type_overrides:
  application/openmetrics-text: text/plain
  application/yaml: text/plain
  image/svg+xml: application/octet-stream
