import { judges } from '../api/format.js';

export function helpText(): string {
  return `Solve, check, draw and grade tiling problems in the formats of online judges.

Usage
  tilewright solve FORMAT [INPUT]
  tilewright check FORMAT INPUT OUTPUT [ANSWER] [--strict] [--json]
  tilewright draw  FORMAT INPUT [OUTPUT] -o FILE.svg|FILE.tex
  tilewright grade FORMAT [--time-limit SECONDS] [--json] -- COMMAND [ARGS…]

  solve  prints an answer to the input
  check  says whether OUTPUT is right, and if not, why (ANSWER is ignored)
  draw   draws OUTPUT with its faults, or else our own answer
  grade  runs your program on cases from the smallest up, and stops at the
         first failure. It is not a sandbox.

  A file named - is standard input, as is a missing INPUT.

Formats
${judges()
  .map(({ name }) => `  ${name}`)
  .join('\n')}

Options
  --strict              check, grade: refuse commas, brackets and prompts
  --json                check, grade: print the result as JSON
  --time-limit SECONDS  grade: for each case (default 4)
  -o, --output FILE     draw: an .svg or .tex file
  --step N              draw: only the first N pieces
  --show-labels         draw: write the labels
  --palette NAME        draw: depth, direction, order or grey
  --case N              draw: which case (default: the first with a fault)
  --base 0|1            golomb: what r and c count from (default 1)
  --size k|side         golomb: what the first number is (default k)
  --hole MARK           golomb: what stands on the pillar (default 0)
  -h, --help            print this text
  -v, --version         print the version

Examples
  echo 2 2 3 | tilewright solve golomb
  ./mine < in.txt | tilewright check golomb in.txt -
  tilewright grade golomb -- python3 mine.py

Exit codes: 0 accepted, 1 wrong, 2 unreadable output, 3 bad input or usage.
`;
}
