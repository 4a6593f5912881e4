import { range } from '../../src/catalogue/lists';

/** Adds accounts named `foule000` and on, rated in Terraforming above everyone, the first best. */
export function addCrowd(store, count: number) {
  return store.transaction(() =>
    range(count).map((number) => {
      const username = `foule${String(number).padStart(3, '0')}`;
      const user = store.users.add({
        username,
        email: `${number}@foule.example`,
        passwordHash: '',
      });
      const rating = { rating: 3000 - number, games: 1, sample: false };
      store.ladder.saveRating('terraforming', { userId: user._id, username }, rating);
      return user;
    }),
  );
}
