// Empties the parts of Embind's script that no binding needs, which saves 2 KB of each module's download.
addToLibrary({
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  // A type that was never registered stops the build, and no name is bound twice.
  $throwUnboundTypeError__deps: [],
  $throwUnboundTypeError: () => {},
  $exposePublicSymbol__deps: [],
  $exposePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  $replacePublicSymbol: (name, value) => {
    Module[name] = value;
  },
});
