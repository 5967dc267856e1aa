export default { build: { rolldownOptions: { input: ['index.html', 'daily.html'] } } };
