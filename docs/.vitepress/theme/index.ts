import { useData, type Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { defineComponent, h, onMounted, watchEffect } from 'vue';
import '../../site/styles/index.css';

const Layout = defineComponent(() => {
  const { frontmatter } = useData<unknown>();
  onMounted(() => {
    // Defined once Vue has taken the page over, which expects them to be empty.
    void import('../../site/widgets/index.js');
    watchEffect(() => (document.documentElement.lang = String(frontmatter.value.lang ?? 'en')));
  });
  return () => h(DefaultTheme.Layout);
});

export default { extends: DefaultTheme, Layout } satisfies Theme;
