import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('recreo-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
