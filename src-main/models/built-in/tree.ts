/**
 * Sequences as a trie, in the form that the graph reads (training/optimize.py), so that the LSTM computes a shared
 * prefix once. Nodes are listed level by level, and numbered within their level.
 */
export interface PrefixTree {
  tokens: number[];
  /** Each node's parent in the level before. In the first level it is 0. */
  parents: number[];
  /** Where each level starts in those two lists, and where the last one ends. */
  levels: number[];
  /** The node at which each sequence ends, level by level. */
  ends: number[];
  end_levels: number[];
  /** Each sequence's place in `ends`. */
  rows: number[];
}

/** No sequence may be empty. Tokens are numbers from 0 to below `base`. */
export function buildPrefixTree(sequences: readonly (readonly number[])[], base: number): PrefixTree {
  const rows = sequences.map(() => 0);
  const tree: PrefixTree = { tokens: [], parents: [], levels: [0], ends: [], end_levels: [0], rows };
  const reached = rows.slice();
  for (let level = 0, open = [...sequences.keys()]; open.length > 0; level++) {
    const nodes = new Map<number, number>();
    const longer = [];
    for (const index of open) {
      const sequence = sequences[index]!;
      const key = reached[index]! * base + sequence[level]!;
      let node = nodes.get(key);
      if (node === undefined) {
        nodes.set(key, (node = nodes.size));
        tree.tokens.push(sequence[level]!);
        tree.parents.push(reached[index]!);
      }
      reached[index] = node;
      if (sequence.length > level + 1) longer.push(index);
      else rows[index] = tree.ends.push(node) - 1;
    }
    tree.levels.push(tree.tokens.length);
    tree.end_levels.push(tree.ends.length);
    open = longer;
  }
  return tree;
}
