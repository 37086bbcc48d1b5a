# shellcheck shell=bash
# Implements ./dev browsers, which tests the page in Firefox and WebKit.

installed_firefox() {
  type -P firefox || type -P firefox-esr || type -P /Applications/Firefox.app/Contents/MacOS/firefox
}

# Exports FIREFOX and GECKODRIVER, the paths of the browser and its driver.
need_firefox() {
  use_folder firefox
  use_folder geckodriver
  have geckodriver || from_conda geckodriver geckodriver ||
    fail "Install geckodriver: cargo install geckodriver"
  [[ -n ${FIREFOX:-$(installed_firefox)} ]] || from_conda firefox firefox || from_debian firefox-esr ||
    fail "Install Firefox from https://www.firefox.com, or set FIREFOX to its path"
  FIREFOX=${FIREFOX:-$(installed_firefox)}
  GECKODRIVER=$(type -P geckodriver)
  export FIREFOX GECKODRIVER
}

# Exports WEBKIT_DRIVER, the driver's path. The driver starts WebKitGTK's MiniBrowser, which needs a display.
need_webkit() {
  { have WebKitWebDriver && have xvfb-run && have xauth; } || from_debian webkit2gtk-driver xvfb xauth ||
    fail "Install WebKitWebDriver, xvfb-run and xauth. On Debian: sudo apt-get install webkit2gtk-driver xvfb xauth"
  WEBKIT_DRIVER=$(type -P WebKitWebDriver)
  export WEBKIT_DRIVER
}

# Tests the site that is in dist/.
test_other_browsers() {
  local run=(node --test --test-reporter=spec tests/other-browsers/*.test.js)
  need_node_packages
  need_firefox
  if [[ $(uname) == Linux ]]; then
    need_webkit
    run=(xvfb-run --auto-servernum --server-args="-screen 0 1600x1200x24" "${run[@]}")
  fi
  say "Running the tests in Firefox and WebKit"
  "${run[@]}"
}

browsers() {
  build
  test_other_browsers
}
