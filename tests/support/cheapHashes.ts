import { vi } from 'vitest';

// Each test's simulator hashes six demo passwords. One in a process of its own pays the real price.
vi.mock('@node-rs/argon2', async (importOriginal) => {
  const argon2 = await importOriginal();
  return {
    ...argon2,
    hash: (password: string) => argon2.hash(password, { memoryCost: 8, timeCost: 1 }),
  };
});
