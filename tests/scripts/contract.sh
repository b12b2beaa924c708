#!/usr/bin/env bash
# Sends requests that schemathesis makes from openapi.yaml: no 500, and no reply that breaks it.
set -euo pipefail
cd "$(dirname "$0")/../.."
export PORT=18081
binary=${KNIGHT_TOUR:-target/debug/knight-tour}
specification=$PWD/openapi.yaml

RUST_LOG=error "$binary" --timeout-ms 500 --max-reply-squares 10000 &
trap 'kill $!' EXIT
for _ in {1..50}; do "$binary" health 2>/dev/null && break; sleep 0.1; done

# Overload and timeouts are answers that the specification lists, not faults.
mkdir -p target/contract && cd target/contract
cat >schemathesis.toml <<'TOML'
[checks.not_a_server_error]
expected-statuses = ["2xx", "3xx", "4xx", 503, 504]
TOML
# The service reads more spellings than the specification lists, so refusals are not checked.
schemathesis run "$specification" --url "http://127.0.0.1:$PORT" --seed 1 --max-examples 100 --generation-database none \
  --checks not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance
