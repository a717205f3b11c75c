return 0.1, 1 / 3, 1e15, 1e14, 2 ^ 53, 2 ^ 31, -2 ^ 31, 1e100, 123456.789, 1e-5, 1 / 0, -1 / 0
return 0.1 .. '', 'x' .. 1 / 3 .. 'y' .. 2 ^ 40, 1 .. 2, 100000000000000 .. ''
return 2147483647 + 1, -2147483648 - 1, 65536 * 65536, -(-2147483648), 7 / 2, 2 ^ 0.5, 2 ^ -1, (-8) ^ 3, 10 ^ 2
return 5 % 3, -5 % 3, 5 % -3, 5.5 % 2, -5.5 % 2, 2 ^ 40 % 7, 1e18 % 1000, 3 % 0.7, -2147483648 % -1
return 0x10, 0xff, 0xFFFFFFFF, 0x.8p1, 1e2, .5, 3., 0xA.8, 4294967296, 0x7fffffffffff
return '10' + 5, '0x10' * 1, '1e2' / 4, ' 3 ' - 1, -'2', '1.5' + 1, '12345678901' + 0
return 1 < 2, 'a' < 'b', 'a' < 'B', '' < 'a', 'a\0b' < 'a\0c', 'z' < '\200', 2 ^ 53 == 2 ^ 53 + 1, '1' == 1
return '\65\066\x43\z   D', "\a\b\f\v\\\"", #'é', [==[a]]b]==], '\255\0'
return tonumber('0x1p4'), tonumber('1e'), tonumber('\t5\n'), tonumber(''), tonumber('1 2'), tonumber('.'), tonumber('-.5e1')
return tonumber('ff', 16), tonumber('-101', 2), tonumber('8', 8), tonumber('zz', 36), tonumber('inf'), tonumber('1d'), tonumber({})
return ('%5.2f|%-8.3f|%e|%.3g|%g|%g|%10.4e'):format(3.14159, 2.5, 12345.678, 0.00012345, 1e20, 100, -1.5)
return ('%d|%5d|%-5d|%05d|%+d|%.3d|%d'):format(3, 42, 42, -42, 7, 5, 2 ^ 40)
return ('%x|%X|%#x|%o|%c|%%|%08x'):format(255, 255, 255, 8, 65, 2 ^ 32 - 1)
return ('%s|%10s|%-10s|%.2s|%s|%s'):format('a', 'b', 'c', 'xyz', 0.1, nil)
return ('%.0f|%.0f|%.1f|%.2f|%5.1f|%#.0f|%05s|%.14g'):format(0.5, 1.5, 0.25, 1.005, -0.04, 3, 'a', 0.1)
return ('%q'):format('a\n"b"\0c\r\\1\0011')
return ('%d'):format('x')
return ('%y'):format(1)
return ('%s'):format()
return ('%5.1f|%05d|%d'):format(1 / 0, 3.7, -3.7)
return ('hello'):sub(2, -2), ('hello'):sub(-100, 2), ('hello'):sub(4, 2), ('hello'):sub(0), ('hello'):sub(6), ('hello'):sub(2, 2 ^ 40)
return ('abc'):byte(1, -1)
return ('abc'):byte(10)
return string.char(72, 255, 0), ('abc'):reverse(), ('aÉb'):upper(), ('AÉB'):lower(), ('ab'):rep(3, '-'), ('x'):rep(-1), (''):rep(5)
return string.len(1 / 3), string.sub(1 / 3, 1, 20), string.reverse(0.1), string.byte(2 ^ 40, -1), string.rep(1.5, 2)
return string.char(256)
return ('a.b'):find('.', 1, true), ('abc'):find('b', -10), ('abc'):find('', 10), ('abc'):find('', 4), ('abc'):find('(b)(c)')
return ('key = val'):match('^(%w+)%s*=%s*(%w+)$')
return ('f(a(b)c)d'):match('%b()'), ('THE (quick) fox'):find('%f[%a]%a+%f[%A]', 4), ('abc'):match('()b()')
return ('  x y '):match('^%s*(.-)%s*$'), ('a-b'):match('[a%-]+'), ('a]b'):match('[]]'), ('a^b'):match('[b^]+'), ('abab'):match('(ab)%1')
return ('abc'):match('[a')
return ('abc'):match('%')
local t = {}; for w in ('one two  three'):gmatch('%a*') do t[#t + 1] = w end; return table.concat(t, ',')
local t = {}; for k, v in ('a=1, b=2'):gmatch('(%w+)=(%w+)') do t[#t + 1] = v .. k end; return table.concat(t, ',')
local t = {}; for w in ('a,,b,'):gmatch('([^,]*)') do t[#t + 1] = w end; return #t, table.concat(t, '/')
return ('hello'):gsub('', '-')
return ('hello world'):gsub('o', { o = 1.5 }), ('abc'):gsub('%w', '%0%0', 2), ('abc'):gsub('^a', '%%'), ('abc'):gsub('b*', 'X')
return ('abc'):gsub('.', function(c) if c ~= 'b' then return c:upper() end end)
return ('abc'):gsub('.', '%2')
return ('THE (quick) fox'):gsub('%f[%w]%w+', '<%0>')
return table.unpack({ 1, 2, 3 }, 2)
return table.unpack({ 1, nil, 3 }, -1, 3)
return select('#', table.unpack({})), select(-1, 1, 2, 3), select(2, 'a', 'b'), table.pack(nil, nil).n
return select(0)
return select(-3, 1)
local t = { 1, 2, 3 }; table.insert(t, 1, 0); table.insert(t, 9); return table.remove(t, 2), table.remove(t), table.concat(t, ' ')
return table.remove({}), table.concat({ 1.5, 'a', 1 / 3 }, ', '), table.concat({}, 'x'), table.concat({ 1, 2, 3 }, '', 2, 3)
return table.concat({ {} })
return table.insert({}, 5, 1)
local t = { 5, 2, 8, 1 }; table.sort(t); local u = { 'b', 'a', 'C' }; table.sort(u, function(a, b) return a > b end); return table.concat(t), table.concat(u)
return table.sort({ 1, 'a', 2 })
local t = {}; for i = 1, 100 do t[i] = i; t['k' .. i] = i end; local n = 0; for k in pairs(t) do t[k] = nil; n = n + 1 end; return n, next(t)
local t = {}; for i = 1, 50 do t[i + 0.5] = i; t[{}] = i; t[-i] = i end; local n = 0; for k, v in pairs(t) do t[k] = v % 2 == 0 and v or nil; n = n + v end; return n
local t = {}; t[1.0] = 'a'; t[2 ^ 53] = 'b'; return t[1], t[2 ^ 53], #t, rawlen({ 1, 2 }), rawequal('a', 'a'), rawget(t, 1)
local t = {}; t[0 / 0] = 1
local t = {}; t[nil] = 1
local function f(...) return select('#', ...), ... end; return f(nil, nil), #{ f(1, 2) }, (f())
local function f(a, ...) local t = { ... }; return a, #t, t[2] end; return f(table.unpack({ 1, 2, 3, 4 }))
return math.floor(-0.5), math.ceil(0.2), math.floor(2 ^ 40 + 0.5), math.abs(-2 ^ 31), math.fmod(-5, 3), math.max(1, 2.5), math.min(3), math.huge
return math.modf(-3.25)
return math.log(8, 2), math.log(100, 10), math.log(1), math.exp(1), math.sqrt(2), math.pow(2, 0.5), math.atan2(1, -1), math.sin(math.pi)
return math.deg(1), math.rad(90), math.asin(1), math.acos(0.5), math.atan(2), math.tanh(1), math.ldexp(3, 4), math.frexp(10)
return math.max()
return math.random(2, 1)
return math.random(5, 5), math.random(1), math.floor('3.7')
return bit32.band(0xFF00FF00, 0xF0F0F0F0), bit32.bor(2 ^ 31, 1), bit32.bnot(0), bit32.bxor(-1, 1), bit32.lshift(1, 31), bit32.lshift(1, 32)
return bit32.rshift(-1, 1), bit32.arshift(-8, 1), bit32.lrotate(2 ^ 31, 1), bit32.extract(0xF0, 4, 4), bit32.replace(0, 1, 31), bit32.btest(1, 2)
return bit32.band(2 ^ 32 + 5, 7), bit32.bor(2 ^ 40 + 3), bit32.rshift(0x80000000, 31), bit32.band()
return pcall(error, 'plain', 0)
return pcall(function() error('here') end)
return pcall(function() return error('tail') end)
return pcall(function() local function f() error('up', 2) end; f() end)
return select(2, pcall(error, { code = 7 })).code, pcall(error)
return pcall(function() assert(false, 'why') end)
return pcall(function() assert(nil) end)
return assert(1, 2, 3)
return xpcall(function(a) error(a, 0) end, function(e) return e .. '!' end, 'x')
return pcall(function() local a; return a.b end)
return pcall(function() return nothing.b end)
return pcall(function() local t = {}; t.a.b = 1 end)
local up; return pcall(function() return up.x end)
return pcall(function() nothing() end)
return pcall(function() return nothing() end)
return pcall(function() local t = {}; t:go() end)
return pcall(function() local t = {}; return t.n + 1 end)
return pcall(function() local s = 'x'; return 2 * s end)
return pcall(function() local t = {}; return 'a' .. t end)
return pcall(function() return #nothing end)
return pcall(function() return nothing < 1 end)
return pcall(function() return {} < {} end)
return pcall(function() return 1 < '2' end)
local mt = { __add = function() return 'add' end, __concat = function(a, b) return 'cat' end, __len = function() return 4 end }; local t = setmetatable({}, mt); return 1 + t, 0.5 .. t, t .. 'a', #t
local mt = { __eq = function() return true end, __lt = function() return true end, __call = function(_, a) return a end }; local a, b = setmetatable({}, mt), setmetatable({}, mt); return a == b, a < b, a <= b, a(5)
local t = setmetatable({}, { __index = function(_, k) return k .. '!' end, __tostring = function() return 'T' end, __metatable = 'no' }); return t.a, tostring(t), getmetatable(t), ('%s'):format(t)
local t = setmetatable({}, { __pairs = function() return next, { 7 } end }); for k, v in pairs(t) do return k, v end
local t = setmetatable({}, { __call = function(_, a) return a end }); local function f(g) return g(3) end; return f(t), f(tostring), f(function(a) return -a end)
return getmetatable('').__index == string, type(print), type(nil), tostring(true), tostring(print):match('^function: ') ~= nil, tostring({}):match('^table: ') ~= nil
local co = coroutine.wrap(function(a) local b = coroutine.yield(a + 1); return b * 2 end); return co(1), co(10), (pcall(co))
local co = coroutine.create(function() error('inside') end); local ok, e = coroutine.resume(co); return ok, e, coroutine.status(co), coroutine.resume(co)
local co = coroutine.create(function() return pcall(function() return coroutine.yield(1) end) end); return select(2, coroutine.resume(co)), coroutine.status(co), coroutine.resume(co, 2)
return select(2, coroutine.running()), (pcall(coroutine.yield))
return load('return 1 + 1')(), (load('return +')), load('return x', 'c', 't', { x = 5 })()
local parts = { 'return ', '4' }; return load(function() return table.remove(parts, 1) end)()
local t = {}; for i = 1, 3 do for j = 1, 3 do if j == 2 then goto continue end; t[#t + 1] = i .. j; ::continue:: end end; return table.concat(t, ' ')
local t = {}; for i = 1, 0, -0.25 do t[#t + 1] = function() return i end end; return #t, t[2]()
local n = 0; for i = 2147483646, 2147483649 do n = n + 1 end; return n
local fs, i = {}, 0; while i < 3 do i = i + 1; local j = i; fs[i] = function() j = j + 10; return j end end; return fs[1](), fs[1](), fs[3]()
local function loop(n) if n == 0 then return 'done' end; return loop(n - 1) end; return loop(100000)
local function depth(n) if n == 0 then return 0 end; return 1 + depth(n - 1) end; return depth(500)
return os.date('!%Y-%m-%d %H:%M:%S %a %b %j %%', 86400 * 45 + 3723), os.date('!*t', 0).wday, os.date('!%c', 0), os.difftime(5, 3)
return os.time({ year = 2020, month = 14, day = 1 }) - os.time({ year = 2021, month = 1, day = 31 }), type(os.clock())
return type(collectgarbage('count')), collectgarbage('collect'), _VERSION
local t, out = { 'é', 'z', 'a', 'Ö' }, {}; table.sort(t); for i = 1, 4 do out[i] = tostring(t[i] <= 'z') .. tostring(t[i] > 'é') end; return table.concat(t), table.concat(out)
return 1 % 0 ~= 1 % 0, 5 % math.huge ~= 5, 0 / 0 ~= 0 / 0, math.huge == 1e309, 2 ^ 1024, 7 % -2 ^ 40, 1e308 * 10, 2 ^ 31 % 3
local t = {}; for i = 10, 1, -1 do t[i] = i end; t[#t] = nil; t[#t] = nil; return #t, select('#', table.unpack(t))
local t = { n = 1, [1] = 'a', 'b', (function() return 1, 2 end)() }; return t[1], #t
local t = setmetatable({}, { __mode = 'k' }); local k = {}; t[k] = 1; collectgarbage(); return t[k], next(t) == k
local function f(...) local a, b = ...; return b, select(-1, ...), ... end; return f(select(2, 1, 2, 3, 4))
local function f(...) return table.pack(select(2, ...)).n, (select(3, ...)) end; return f(1, nil, 3, nil)
local a, b, c = (function() return 1 end)(); a, b = b, a; return a, b, c, nil == false, not 0, nil and 1, false or 'x', 1 and 2
local n = 0; repeat local done = n > 2; n = n + 1 until done; for i = 1, 0 do n = 99 end; for i = 0.1, 0.35, 0.1 do n = n + i end; return n
local big = load('return {' .. ('1,'):rep(30000) .. '}')(); return #big
local s = ''; for i = 1, 300 do s = s .. 'x' .. i .. ' = ' .. i .. '.5 ' end; local env = {}; load(s .. 'y = x300 + 0.25', 'c', 't', env)(); return env.y
return ('x'):rep(20000):match('.-$'):len(), #('ab'):rep(10000):gsub('a', 'cc'), ('a b'):find(' ', 1, true), ('a'):byte(0)
return '0.1' + 0, '1e308' * 1, '  0x1F  ' + 0, '5.' + 0
return ('%d'):format('10'), ('%.1f'):format('2.25'), ('%s %s'):format(1, true), ('%5s'):format('é'), ('%i'):format(3)
local log = {}; local t = setmetatable({}, { __newindex = function(t, k, v) log[#log + 1] = k; rawset(t, k, v) end }); t.a = 1; t.a = 2; table.insert(t, 5); return #log, t[1]
local t = setmetatable({}, { __unm = function() return 1 end, __mod = function() return 2 end, __pow = function() return 3 end, __le = function() return nil end }); return -t, t % 1, 2 ^ t, t <= t
return pcall(setmetatable, 1, {}), pcall(ipairs), (pcall(next, {}, 'missing'))
