// ESLint keeps the layers in order. It reads one file at a time, so circles are found here.
export default {
  forbidden: [{ name: 'no-circle', severity: 'error', from: {}, to: { circular: true } }],
  options: { includeOnly: '^(src|simulator|workbench)/', tsPreCompilationDeps: true },
};
