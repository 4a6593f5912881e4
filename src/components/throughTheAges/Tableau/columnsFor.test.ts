import { expect, test } from 'vitest';
import { columnsFor } from './columnsFor';

test.each([
  { count: 6, width: 760, height: 300, columns: 3 },
  { count: 6, width: 760, height: 120, columns: 6 },
  { count: 6, width: 280, height: 520, columns: 2 },
  { count: 24, width: 760, height: 200, columns: 8 },
  { count: 0, width: 760, height: 300, columns: 1 },
  { count: 6, width: 0, height: 0, columns: 1 },
])('$count cards in $width × $height take $columns columns', ({ count, columns, ...room }) => {
  expect(columnsFor(count, room)).toBe(columns);
});
