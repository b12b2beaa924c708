#!/usr/bin/env bash
# Checks that deploy/licenses/crates.yaml has the notice of every crate in the binary.
#
# To bring it up to date, with cargo-bundle-licenses:
#   cargo bundle-licenses --format yaml --prefer MIT --previous deploy/licenses/crates.yaml --output new.yaml
# Where a crate has no licence file, the text is NOT FOUND. Copy it from the crate's source; later runs keep it.
set -euo pipefail
cd "$(dirname "$0")/../.."

noticed=$(awk '$2 == "package_name:" { name = $3 }
  $1 == "package_version:" { version = $2 }
  $1 == "text:" && $2 != "NOT" { print name, "v" version }' deploy/licenses/crates.yaml | sort -u)
linked=$(cargo tree --locked --edges normal,no-proc-macro --prefix none | tail -n +2 | cut -d' ' -f1,2 | sort -u)
missing=$(comm -13 <(echo "$noticed") <(echo "$linked"))
if [[ $missing ]]; then
  echo "These crates have no notice:" "$missing"
  exit 1
fi
echo "All $(wc -l <<<"$linked") crates have their notices."
