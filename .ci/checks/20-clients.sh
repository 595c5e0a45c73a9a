step openapi-spec-validator openapi.yaml
step openapi-python-client generate --path openapi.yaml --meta none --fail-on-warning \
  --config .ci/client.yaml --output-path "$TARGET/client/snakes_ladders_client" --overwrite
step env PYTHONPATH="benches:$TARGET/client" python .ci/generated_client.py
step python .ci/spec_conformance.py
