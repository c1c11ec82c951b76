export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Median milliseconds of each job. They take turns, so that a busy moment hits them all alike. */
export async function medians(jobs, rounds) {
  const times = jobs.map(() => []);
  const warmUp = Math.ceil(rounds / 4);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) {
      const began = performance.now();
      const pending = job();
      if (pending instanceof Promise) await pending;
      if (round >= 0) times[i].push(performance.now() - began);
    }
  }
  return times.map(median);
}

export function figure(value, unit = 'ms') {
  return `${Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString('en')} ${unit}`;
}

function row(work, ours, peer, result, target, met) {
  if (!met) process.exitCode = 1;
  console.log(`| ${work} | ${ours} | ${peer} | ${result} | ${target} | ${met ? 'met' : 'MISSED'} |`);
}

export function heading(title, peer) {
  console.log(`\n## ${title}\n\n| Work | Tilewright | ${peer} | Ratio | Target | |\n${'| --- '.repeat(6)}|`);
}

/** Without a target, the row is only for the record. */
export function faster(work, ours, peer, target = 0) {
  const ratio = peer / ours;
  row(
    work,
    figure(ours),
    figure(peer),
    `${figure(ratio, '×')} as fast`,
    target ? `≥ ${target} ×` : 'none',
    ratio >= target,
  );
}

export function atMost(work, ours, peer, target, unit = 'ms') {
  row(
    work,
    figure(ours, unit),
    figure(peer, unit),
    `${(ours / peer).toFixed(2)} × as much`,
    `≤ ${target} ×`,
    ours / peer <= target,
  );
}
