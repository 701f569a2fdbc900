name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04 # it has Chrome, Firefox and geckodriver
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: sudo apt-get update
      - run: sudo apt-get install -y webkit2gtk-driver libwebkit2gtk-4.1-0 xvfb xauth dbus-x11
      - run: bash .ci/run
