// What only a person needs. The tests of stories run without it.
import type { Preview } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { leaveDocsPageAlone } from '../workbench/docs/leaveDocsPageAlone';
import { addSwitchArgs, addSwitchControls, withSwitches } from '../workbench/switches/switches';
import { SCREENS } from '../workbench/toolbar/screens';
import { withMotion } from '../workbench/toolbar/withMotion';

const ComponentPage = lazy(() => import('../workbench/docs/ComponentPage'));

leaveDocsPageAlone();

export default {
  decorators: [withSwitches, withMotion],
  argsEnhancers: [addSwitchArgs],
  argTypesEnhancers: [addSwitchControls],
  globalTypes: {
    screen: {
      description: 'Screen size',
      toolbar: {
        icon: 'mobile',
        items: [
          { value: '', title: 'Story’s size' },
          ...Object.entries(SCREENS).map(([value, { name, width, height }]) => ({
            value,
            title: name,
            right: `${width} × ${height}`,
          })),
          { value: 'window', title: 'All the room' },
        ],
      },
    },
    motion: {
      description: 'Motion',
      toolbar: {
        icon: 'lightning',
        items: [
          { value: '', title: 'System’s motion' },
          { value: 'reduce', title: 'Reduced motion' },
          { value: 'no-preference', title: 'Full motion' },
        ],
      },
    },
  },
  initialGlobals: { screen: '', motion: '' },
  parameters: {
    docs: {
      page: () => (
        <Suspense>
          <ComponentPage />
        </Suspense>
      ),
      // Storybook would otherwise write a whole state out as JSX, at each render.
      source: { type: 'code' },
    },
  },
} satisfies Preview;
