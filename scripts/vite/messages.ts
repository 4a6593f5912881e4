import type { Plugin } from 'vite';
import { messageFaults } from '../messages/check.ts';
import { MESSAGE_FILE, readMessageFile } from '../messages/files.ts';

/** Replaces each file of messages with what it evaluates to, which leaves the ICU parser out. */
export function compiledMessages(): Plugin {
  return {
    name: 'compiled-messages',
    load: {
      filter: { id: { include: MESSAGE_FILE, exclude: /node_modules/ } },
      async handler(file) {
        return Object.entries(await readMessageFile(file))
          .map(([name, messages]) => `export const ${name} = ${JSON.stringify(messages)};`)
          .join('\n');
      },
    },
  };
}

/** Fails the build on a message that is missing, or that nothing uses. */
export function checkedMessages(): Plugin {
  return {
    name: 'checked-messages',
    async buildStart() {
      const faults = await messageFaults(this.environment.config.root, ['src', 'simulator']);
      if (faults.length > 0) this.error(`the catalogues are not whole:\n${faults.join('\n')}`);
    },
  };
}
