step python .ci/licences.py --check

# Debian has no actionlint.
if ! hash actionlint 2>/dev/null; then
  [ -d "$TARGET/actionlint" ] ||
    step micromamba create --quiet --yes --prefix "$TARGET/actionlint" --channel conda-forge actionlint
  PATH="$PATH:$TARGET/actionlint/bin"
fi
step actionlint .github/workflows/*.yml
