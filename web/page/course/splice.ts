import { randomName } from '../../state/link.js';
import type { Course } from './course.js';

/** Runestone and PreTeXt, by messages to and from the parent window. */
export function spliceCourse(): Course {
  const post = (subject: string, rest: object = {}): string => {
    const id = `tilewright-${randomName()}`;
    // The host's origin is not known, and it is the host that the work is for.
    window.parent.postMessage({ subject: `SPLICE.${subject}`, message_id: id, ...rest }, '*');
    return id;
  };
  return {
    load: () =>
      new Promise((answer) => {
        const question = post('getState');
        addEventListener('message', ({ source, data }) => {
          if (source === window.parent && data?.subject === 'SPLICE.getState.response' && data.message_id === question)
            answer({ state: data.state });
        });
      }),
    async save(score, state) {
      post('reportScoreAndState', { score, state });
      return 'sent';
    },
  };
}
