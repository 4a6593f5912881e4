import { addons, types } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { FittedCanvas } from '../workbench/toolbar/FittedCanvas';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Tablée' }),
  // A phone needs the window's height more than its width.
  panelPosition: 'right',
  rightPanelWidth: 440,
  toolbar: { zoom: { hidden: true } },
});

addons.register('tablee/screen', () => {
  addons.add('tablee/screen/canvas', { type: types.PREVIEW, render: FittedCanvas });
});
