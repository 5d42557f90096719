export default { grantImport: { import: 'Import', template: 'Download template' } };
