import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { TilingError } from '../../api/error.js';
import type { Runner } from '../../grading/runner.js';
import { runProcess } from '../process.js';
import { programRunner } from '../program.js';
import type { Source, SourceFile } from './languages.js';
import type { Program } from './programs.js';

const COMPILE_SECONDS = 60;
/** A build never downloads anything, and the compilers' messages are in the language that we search them in. */
const BUILD_ENV = { GOPROXY: 'off', GOTOOLCHAIN: 'local', LC_MESSAGES: 'C' };

/** Builds a copy of a student's files under `scratch`. Gives the compiler's complaints if that fails. */
export async function build(
  { language, entry, helpers }: Program,
  files: SourceFile[],
  tools: string[],
  scratch: string,
): Promise<Runner | { complaints: string }> {
  const [copy, built] = [join(scratch, 'files'), join(scratch, 'built')];
  const save = ({ path, bytes }: SourceFile): string => {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), bytes);
    return path;
  };
  mkdirSync(built, { recursive: true });
  // A lone file bears its student's name, which could be an option, a standard module or a name that Go skips.
  const alone = files.length === 1;
  if (!alone) files.forEach(save);
  const main = alone ? { ...entry, path: `main${posix.extname(entry.path).toLowerCase()}` } : entry;
  const saved = [main, ...helpers].map((source: Source) => save(language.saved?.(source) ?? source));
  const home = posix.dirname(main.path);
  const sources = saved.map((path) => `./${posix.relative(`/${home}`, `/${path}`)}`);
  const cwd = join(copy, home);

  if (language.compile) {
    const compile = async (paths: string[]): Promise<string | undefined> => {
      const [compiler = '', ...args] = language.compile?.(tools, paths, built) ?? [];
      const job = { input: '', args, seconds: COMPILE_SECONDS, outputBytes: 2 ** 20 };
      const { fault, stderr } = await runProcess(compiler, job, {
        cwd,
        env: { ...process.env, ...BUILD_ENV },
        keepsFirstErrors: true,
      });
      if (fault?.code === 'cannot-start') throw new TilingError('missing-tool', fault.message);
      if (fault?.code === 'time-limit') return `error: the compiler was still running after ${COMPILE_SECONDS} s`;
      return fault && (stderr || fault.message);
    };
    const complaints = await compile(sources);
    // A stray source file need not spoil a program that stands by itself.
    if (complaints && (helpers.length === 0 || (await compile(sources.slice(0, 1))))) return { complaints };
  }
  const [program = '', ...args] = language.run(tools, sources[0] as string, built);
  return programRunner(program, args, { cwd });
}
