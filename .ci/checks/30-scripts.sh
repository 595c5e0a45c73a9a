need shellcheck
step shellcheck --shell bash .ci/run .ci/checks/*.sh tests/fuzz/run
step ruff check --config .ci/ruff.toml benches .ci
step ruff format --config .ci/ruff.toml --check benches .ci
step env MYPYPATH="$TARGET/client" mypy --strict --follow-imports silent benches/*.py .ci/*.py
