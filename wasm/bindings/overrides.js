// Replaces parts of Embind's script. Emptying those that no binding needs saves 2 KB of each module's download.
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
  // webpack's minifier swaps the two pops of Embind's own version.
  $runDestructors: (pairs) => {
    for (let at = pairs.length - 2; at >= 0; at -= 2) pairs[at](pairs[at + 1]);
    pairs.length = 0;
  },
});
