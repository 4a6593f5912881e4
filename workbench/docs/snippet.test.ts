import { expect, test } from 'vitest';
import { renderIn, snippetOf } from './snippet';

test('short values are written out, and the others are named', () => {
  const props = { size: 'small', grow: true, state: { log: 'x'.repeat(99) }, onClick: () => 0 };
  expect(snippetOf('Button', { ...props, children: 'Go' })).toBe(
    '<Button size="small" grow state={state} onClick={onClick}>\n  Go\n</Button>',
  );
  expect(snippetOf('Stepper', { values: [0, 2] })).toBe('<Stepper values={[0,2]} />');
});

test('a story’s render is cut from its other fields', () => {
  const source =
    '{\n  args: {},\n  render: args => <Row>\n      <Key />\n    </Row>,\n  play() {}\n}';
  expect(renderIn(source)).toBe('render: args => <Row>\n    <Key />\n  </Row>');
  expect(renderIn('{\n  args: {}\n}')).toBeUndefined();
});
