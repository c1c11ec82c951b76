export const PENTOMINOES: Record<string, string> = {
  F: '.##/##./.#.',
  I: '#####',
  L: '####/#...',
  N: '###./..##',
  P: '###/##.',
  T: '###/.#./.#.',
  U: '#.#/###',
  V: '#../#../###',
  W: '#../##./.##',
  X: '.#./###/.#.',
  Y: '####/.#..',
  Z: '##./.#./.##',
};

/** Shapes by name. */
export const TRAY: Record<string, string> = {
  Monomino: '#',
  Domino: '##',
  'I-tromino': '###',
  'L-tromino': '##/#.',
  'I-tetromino': '####',
  'O-tetromino': '##/##',
  'T-tetromino': '###/.#.',
  'L-tetromino': '###/#..',
  'S-tetromino': '##./.##',
  ...Object.fromEntries(Object.entries(PENTOMINOES).map(([letter, shape]) => [`${letter}-pentomino`, shape])),
};
